import { type ReactNode, useState } from 'react';
import type { ImportedMap } from '../../../files/uvtt';
import { loadPicture } from '../../../render/scenery/mapPicture';
import { Dialog } from '../../parts/Dialog';
import { useLoaded } from '../../parts/useLoaded';
import type { ImporterProps } from '../ImportDialog';
import { dataUrlOfPicture } from '../pictureFile';
import { GridFit } from './GridFit';
import { guessGrid } from './gridFitting';
import { MapSetup } from './MapSetup';
import './maps.css';

const DAMAGED = 'The picture is damaged, or too large for this browser to open.';

interface FittingProps extends ImporterProps {
  image: string;
  bitmap: ImageBitmap;
}

/** A bare picture has its grid fitted first. */
function PictureImport({ opened, file, image, bitmap, onDone }: FittingProps): ReactNode {
  const { widthPixels, heightPixels } = opened.facts as { widthPixels: number; heightPixels: number };
  const [grid, setGrid] = useState(() => guessGrid(file.name, [widthPixels, heightPixels]));
  const [fitted, setFitted] = useState<ImportedMap | null>(null);
  const { squaresAcross, shift } = grid;
  if (fitted)
    return (
      <MapSetup
        name={opened.name}
        map={fitted}
        {...{ bitmap, shift, onDone }}
        onBack={() => setFitted(null)}
      />
    );
  const squaresDown = (squaresAcross * bitmap.height) / bitmap.width;
  return (
    <GridFit
      {...{ bitmap, grid }}
      onChange={setGrid}
      onDone={() =>
        setFitted({
          size: [squaresAcross, squaresDown],
          image,
          walls: [],
          objects: [],
          doors: [],
          notes: ['A picture has no walls: choose Edit to trace them.'],
        })
      }
    />
  );
}

export default function MapImport(props: ImporterProps): ReactNode {
  const { opened, file, onDone } = props;
  const map = opened.kind === 'map' ? opened.map : null;
  const { value, error } = useLoaded(async () => {
    const image = map ? map.image : await dataUrlOfPicture(file);
    return { image, bitmap: image ? await loadPicture(image).catch(() => null) : null };
  }, file.name);
  const { image, bitmap = null } = value ?? {};
  const [withoutPicture] = useState(
    () =>
      map && { ...map, image: null, notes: [`${DAMAGED} Its walls stand on a blank grid.`, ...map.notes] },
  );

  let body: ReactNode = <p className="problems">Opening the picture…</p>;
  if (map && withoutPicture)
    body = (
      <MapSetup
        name={opened.name}
        map={image && !bitmap ? withoutPicture : map}
        shift={[0, 0]}
        isOpening={!value}
        {...{ bitmap, onDone }}
      />
    );
  else if (image && bitmap) body = <PictureImport {...props} {...{ image, bitmap }} />;
  else if (value || error)
    body = (
      <p className="problems" role="alert">
        {file.name}: {error?.message ?? DAMAGED}
      </p>
    );
  return (
    <Dialog title={opened.name} onClose={onDone}>
      {body}
    </Dialog>
  );
}
