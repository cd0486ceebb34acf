<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { ArcadeEventMap, Game2048EventMap } from 'tile-arcade';
import 'tile-arcade';
import 'tile-arcade/runner';
import 'tile-arcade/sokoban';
import 'tile-arcade/square';
import 'tile-arcade/vue';

const file = shallowRef<File>();
const score = ref<number>();
const pick = (event: Event) => (file.value = (event.target as HTMLInputElement).files?.[0]);
const over = (event: Game2048EventMap['game-over']) => (score.value = event.detail.score);
const isGuest = ref(false);
const lastWon = ref('');
const won = (event: ArcadeEventMap['game-won']) => (lastWon.value = event.detail.game);
</script>

<template>
  <input type="file" aria-label="Save" @change="pick" />
  <label><input v-model="isGuest" type="checkbox" /> Play as a guest</label>
  <game-2048 :width="5" :undo-limit="1" :file="file" :no-storage="isGuest" @game-over="over" />
  <output>{{ score }}</output>

  <game-sokoban :level="2" :no-storage="isGuest" @game-won="won" />
  <game-square no-preview :no-storage="isGuest" @game-won="won" />
  <game-runner muted :no-storage="isGuest" @game-won="won" />
  <p>
    Last won: <b>{{ lastWon }}</b>
  </p>
</template>
