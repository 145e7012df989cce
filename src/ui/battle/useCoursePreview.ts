import { useEffect, useMemo, useState } from 'react';
import type { Arena } from '../../battle/arena';
import type { Position } from '../../battle/execution';
import { hurriedForecast } from '../../battle/forecast';
import type { UnitId } from '../../core/unit';
import { type Preview, previewCourse } from './preview';

const REST_MS = 100;

export interface Plotted {
  /** Its last answer is the course. */
  position: Position;
  moverId: UnitId;
  label: string;
}

/** Keeps up with the pointer: expected damage that is slow to work out follows once the course has come to rest. */
export function useCoursePreview(arena: Arena, plotted: Plotted | null): Preview | null {
  const [rested, setRested] = useState<Plotted | null>(null);
  const hurried = useMemo(
    () => plotted && previewCourse(arena, plotted.position, plotted.moverId, plotted.label, hurriedForecast),
    [arena, plotted],
  );
  useEffect(() => {
    if (!hurried?.forecast.awaitsLosses) return;
    const timer = setTimeout(() => setRested(plotted), REST_MS);
    return () => clearTimeout(timer);
  }, [hurried, plotted]);
  const hasRested = rested === plotted;
  return useMemo(
    () =>
      plotted && hasRested ? previewCourse(arena, plotted.position, plotted.moverId, plotted.label) : hurried,
    [arena, plotted, hurried, hasRested],
  );
}
