const PAUSE_MS = 200;

/** Downloads part of the app, and again if that fails: a link that keeps breaking is usually back at once. */
export async function throughCuts<T>(download: () => Promise<T>, tries = 3): Promise<T> {
  try {
    return await download();
  } catch (error) {
    if (tries === 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return throughCuts(download, tries - 1);
  }
}
