// A browser may block storage, or have no room. The round is then played, but a reload loses it.
const KEY = 'honey-rush';

export function storedRound() {
  try {
    const round = JSON.parse(localStorage.getItem(KEY));
    return round?.seed ? round : undefined;
  } catch {
    return undefined;
  }
}

export function storeRound(round) {
  try {
    localStorage.setItem(KEY, JSON.stringify(round));
  } catch {
    // The page still has it.
  }
}
