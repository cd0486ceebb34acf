'use client';
import { useEffect, useRef, useState, type ComponentProps } from 'react';
import type { Game2048 } from 'tile-arcade';
import 'tile-arcade';
import 'tile-arcade/react';

export function Garden(options: ComponentProps<'game-2048'>) {
  const ref = useRef<Game2048>(null);
  const [state, setState] = useState<Game2048['state']>();

  useEffect(() => {
    const game = ref.current!;
    game.tiles = { 2: 'Seed', 4: 'Sprout', 8: 'Clover' };
    const update = () => setState(game.state);
    // A stored game may have been resumed, or have run out of time, before this effect runs.
    update();
    game.addEventListener('game-change', update);
    return () => game.removeEventListener('game-change', update);
  }, []);

  return (
    <>
      <game-2048 ref={ref} fourChance={0} undoLimit={1} {...options} suppressHydrationWarning />
      <output>{state?.moves ?? 0}</output>
      {state?.result && <p>Final score: {state.result.score}</p>}
    </>
  );
}
