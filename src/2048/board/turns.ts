// An article may have dozens of boards. Each draws for the first time in a task of its own, so the page stays responsive.

const waiting: (() => void)[] = [];
let isTurnTaken = false;

function nextTurn(): void {
  const draw = waiting.shift();
  isTurnTaken = !!draw;
  if (draw) setTimeout(nextTurn);
  else removeEventListener('beforeprint', drawAll);
  draw?.();
}

/** Printing does not wait for timers. */
function drawAll(): void {
  for (const draw of waiting.splice(0)) draw();
}

/** Resolves at once unless another board has just drawn. */
export function takeTurn(): Promise<void> {
  return new Promise((draw) => {
    waiting.push(draw);
    if (isTurnTaken) addEventListener('beforeprint', drawAll);
    else nextTurn();
  });
}
