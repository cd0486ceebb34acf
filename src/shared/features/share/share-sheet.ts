/** The player closed the sheet, or it is open already. */
const DECLINED = ['AbortError', 'InvalidStateError'];

/** Returns whether the player got to see one. Many desktops have none, and a frame may not be allowed it. */
export async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return DECLINED.includes((error as Error).name);
  }
}
