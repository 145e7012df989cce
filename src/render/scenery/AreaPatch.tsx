import type { Graphics } from 'pixi.js';
import { memo, useCallback } from 'react';
import { boundsOf, contains, signedArea } from '../../core/polygon';
import type { Area } from '../../core/state';
import { closed, drawLine } from '../guides/strokes';
import { noiseAt, scatter } from '../scatter';
import type { Speck } from '../specks';
import type { Textures } from '../textures';

interface Look {
  speck: Speck;
  color: string;
  wash: string;
  spacingFeet: number;
  /** A speck's width, as a share of the spacing. */
  size: number;
  alpha: number;
  spins: boolean;
}

const LOOKS: Record<Area['look'], Look> = {
  smoke: {
    speck: 'puff',
    color: '#e4e1dc',
    wash: '#77736e',
    spacingFeet: 7,
    size: 2.3,
    alpha: 0.45,
    spins: true,
  },
  mines: {
    speck: 'mine',
    color: '#ff8a5c',
    wash: '#7a1f10',
    spacingFeet: 5,
    size: 0.95,
    alpha: 1,
    spins: true,
  },
  glow: {
    speck: 'ring',
    color: '#c9a2ff',
    wash: '#5b2ea6',
    spacingFeet: 8,
    size: 1.3,
    alpha: 0.9,
    spins: true,
  },
  fire: {
    speck: 'flame',
    color: '#ffb040',
    wash: '#5a1404',
    spacingFeet: 6.5,
    size: 1.5,
    alpha: 0.95,
    spins: false,
  },
};

const MOST_SPECKS = 80;

interface AreaProps {
  area: Area;
  textures: Textures;
  /** Feet to a pixel. */
  pixel: number;
}

export const AreaPatch = memo(function AreaPatch({ area: { look, outline }, textures, pixel }: AreaProps) {
  const { speck, color, wash, size, alpha, spins, ...least } = LOOKS[look];
  const spacingFeet = Math.max(least.spacingFeet, Math.sqrt(Math.abs(signedArea(outline)) / MOST_SPECKS));
  const points = scatter(boundsOf(outline), spacingFeet, 0.3).filter((point) => contains(outline, point));
  const drawOutline = useCallback(
    (graphics: Graphics) => {
      graphics
        .clear()
        .poly([...outline])
        .fill({ color: wash, alpha: 0.3 });
      drawLine(graphics, [closed(outline)], { color, width: 1.5, dashes: [5, 5] }, pixel);
    },
    [outline, wash, color, pixel],
  );
  return (
    <pixiContainer>
      <pixiGraphics draw={drawOutline} />
      {points.map((point) => {
        const feet = spacingFeet * size * (0.7 + 0.6 * noiseAt(point));
        const angle = (noiseAt(point, 1) - 0.5) * (spins ? 360 : 30);
        return (
          <pixiSprite
            key={`${point.x},${point.y}`}
            texture={textures.speck(speck)}
            anchor={0.5}
            {...point}
            width={feet}
            height={feet}
            angle={angle}
            alpha={alpha}
            tint={look === 'glow' ? color : '#ffffff'}
          />
        );
      })}
    </pixiContainer>
  );
});
