const PATIENCE_MS = 10_000;

/**
 * Posts `body`, or gets `path` without one, and never rejects. A failure gives an `error` for the
 * player, with `mayPass` unless the contest's rules refused it.
 */
export async function request(path, body) {
  // With `keepalive`, the last moves arrive even if the page is closing.
  const post = body && { method: 'POST', body: JSON.stringify(body), keepalive: true };
  let response;
  try {
    response = await fetch(path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    const answer = await response.json();
    if (response.ok) return answer;
    if (typeof answer.error === 'string') {
      return { error: answer.error, mayPass: response.status >= 500 || response.status === 429 };
    }
  } catch {
    // There was no answer in time, or it was a proxy's own page.
  }
  const error = response ? 'The server has trouble. Try again.' : 'There is no connection.';
  return { error, mayPass: true };
}
