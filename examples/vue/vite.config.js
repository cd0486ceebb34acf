import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('game-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
