<script lang="ts">
  import type { Game2048EventMap } from 'tile-arcade';
  import 'tile-arcade';

  let files = $state<FileList>();
  let score = $state<number>();
  const over = (event: Game2048EventMap['game-over']) => (score = event.detail.score);
</script>

<input type="file" aria-label="Save" bind:files />
<game-2048 width={5} undoLimit={1} file={files?.[0]} ongame-over={over}></game-2048>
<output>{score}</output>
