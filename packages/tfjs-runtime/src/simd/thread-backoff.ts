/** Workers start only after this much work, so that a small job starts none. */
const INITIAL_SERIAL_MS = 30;
/** The work over which the gain from threads is measured. It spans several of the scheduler's time slices. */
const WINDOW_MS = 60;
const MIN_BACKOFF_MS = 120;
const MAX_BACKOFF_MS = 4000;

/**
 * Suspends threading while it loses time, for exponentially growing intervals of work. On a busy machine, waiting for a
 * worker that the scheduler has paused costs more than its help saves.
 */
export class ThreadBackoff {
  private remainingSerialMs: number = INITIAL_SERIAL_MS;
  private backoffMs: number = MIN_BACKOFF_MS;
  private windowMs: number = 0;
  private savedMs: number = 0;

  get isSerial(): boolean {
    return this.remainingSerialMs > 0;
  }

  /** Takes the time that some tasks took, and the time that they would take on one uninterrupted thread. */
  addRun(elapsedMs: number, serialMs: number): void {
    if (this.isSerial) {
      this.remainingSerialMs -= elapsedMs;
      return;
    }
    this.windowMs += elapsedMs;
    this.savedMs += serialMs - elapsedMs;
    if (this.windowMs < WINDOW_MS) return;
    const hasLost = this.savedMs < 0;
    if (hasLost) this.remainingSerialMs = this.backoffMs;
    this.backoffMs = hasLost
      ? Math.min(2 * this.backoffMs, MAX_BACKOFF_MS)
      : Math.max(this.backoffMs / 2, MIN_BACKOFF_MS);
    this.windowMs = 0;
    this.savedMs = 0;
  }
}
