export const LINK_WORDS = {
  invitation: 'Play it yourself first? This link’s replay shows which tiles come.',
};
