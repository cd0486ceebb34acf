const MARK = 'main thread';

/** The milliseconds of the longest task on the page's main thread, while `act` runs. */
export async function longestTask(page, act) {
  await page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  // The trace has every process of the browser, so the page marks its own thread.
  await page.evaluate((mark) => console.timeStamp(mark), MARK);
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const main = traceEvents.find(({ args }) => args?.data?.message === MARK);
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid,
  );
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}
