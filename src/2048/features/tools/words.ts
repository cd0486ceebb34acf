export const TOOLS_WORDS = { tools: 'Tools' };
