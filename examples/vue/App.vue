<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { Game2048EventMap } from 'tile-arcade';
import 'tile-arcade';

const file = shallowRef<File>();
const score = ref<number>();
const pick = (event: Event) => (file.value = (event.target as HTMLInputElement).files?.[0]);
const over = (event: Game2048EventMap['game-over']) => (score.value = event.detail.score);
</script>

<template>
  <input type="file" aria-label="Save" @change="pick" />
  <game-2048 :width="5" :undo-limit="1" :file="file" @game-over="over" />
  <output>{{ score }}</output>
</template>
