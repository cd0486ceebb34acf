<script lang="ts">
  import type { ArcadeEventMap, Game2048EventMap } from 'tile-arcade';
  import 'tile-arcade';
  import 'tile-arcade/runner';
  import 'tile-arcade/sokoban';
  import 'tile-arcade/square';
  import 'tile-arcade/svelte';

  let files = $state<FileList>();
  let score = $state<number>();
  const over = (event: Game2048EventMap['game-over']) => (score = event.detail.score);
  let isLocked = $state(false);
  let lastWon = $state('');
  const won = (event: ArcadeEventMap['game-won']) => (lastWon = event.detail.game);
</script>

<input type="file" aria-label="Save" bind:files />
<label><input type="checkbox" bind:checked={isLocked} /> Lock the games</label>
<game-2048 width={5} undoLimit={1} file={files?.[0]} readonly={isLocked} ongame-over={over}
></game-2048>
<output>{score}</output>

<game-sokoban level={2} readonly={isLocked} ongame-won={won}></game-sokoban>
<game-square no-preview readonly={isLocked} ongame-won={won}></game-square>
<game-runner muted readonly={isLocked} ongame-won={won}></game-runner>
<p>Last won: <b>{lastWon}</b></p>
