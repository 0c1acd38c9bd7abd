import { InputError, isInputError } from '@gold/internal';

/** A live source failed, or sent data that cannot be trusted. A later retry may succeed. */
export class SourceError extends Error {
  readonly code: string = 'GOLD_SOURCE_FAILED';
}

export interface RequestOptions {
  /** Replaces the scheme and host of every request, for a mirror or a test server. */
  baseUrl?: string;
  /** For each attempt. Default: 20,000. */
  timeoutMs?: number;
  /** The delay before the second attempt, which doubles before the third and last. Default: 1,000. */
  retryMs?: number;
  /** The `User-Agent` header for every source but FRED. Default: `Mozilla/5.0 (compatible; gold-fetch)`. */
  userAgent?: string;
}

/** Yahoo responds with 429 to many user agents that do not start as a browser's do. */
const DEFAULT_USER_AGENT = 'Mozilla/5.0 (compatible; gold-fetch)';
const MAX_ATTEMPTS = 3;
const MAX_DELAY_MS = 30_000;
const MAX_BYTES = 32 * 2 ** 20;

interface Failure {
  reason: string;
  /** The minimum delay before a retry. Absent if a retry cannot succeed. */
  delayMs?: number;
}

export function checkUserAgent(userAgent: string = DEFAULT_USER_AGENT): void {
  if (!/^[ -~]+$/.test(userAgent))
    throw new InputError(`userAgent must be one line of printable ASCII, got ${JSON.stringify(userAgent)}`);
}

/** Converts an input error from parsing a response to a `SourceError`, since the caller did not supply that input. */
export function withSourceErrors<Result>(parsing: Promise<Result>): Promise<Result> {
  return parsing.catch((error: unknown) => {
    throw isInputError(error) ? new SourceError(`the reply cannot be read: ${error.message}`) : error;
  });
}

async function readBody(response: Response): Promise<string | undefined> {
  let byteCount = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      byteCount += chunk.length;
      if (byteCount > MAX_BYTES) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const text = await new Response(response.body?.pipeThrough(limiter)).text();
  return byteCount > MAX_BYTES ? undefined : text;
}

/** `Retry-After` is a number of seconds or an HTTP date. */
function parseRetryAfter(header: string | null): number {
  return 1000 * Number(header) || Date.parse(header ?? '') - Date.now() || 0;
}

async function sendRequest(url: URL, init: RequestInit, timeoutMs: number): Promise<string | Failure> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const { status, ok, headers } = response;
    const text = await readBody(response);
    if (status === 429) {
      return {
        reason:
          "is limiting requests (429), or refuses this user agent; fetch again later, or set --user-agent to a current browser's",
        delayMs: parseRetryAfter(headers.get('retry-after')),
      };
    }
    if (status === 404) return { reason: 'does not know this symbol (404)' };
    if (!ok) return { reason: `answered with status ${status}`, delayMs: status >= 500 ? 0 : undefined };
    if (text === undefined) return { reason: `sent over ${MAX_BYTES / 2 ** 20} MB` };
    return /^\s*<(!doctype html|html)/i.test(text)
      ? { reason: 'sent an HTML page instead of data; it may be blocking programs' }
      : text;
  } catch (error) {
    const { name, message, cause } = error as Error & { cause?: { code?: string } };
    return {
      reason:
        name === 'TimeoutError'
          ? `did not answer within ${timeoutMs / 1000} s`
          : `could not be reached (${cause?.code || message})`,
      delayMs: 0,
    };
  }
}

/** The text of a response, after at most three attempts. With `form` the request is a POST. */
export async function requestText(
  address: string,
  { baseUrl, timeoutMs = 20_000, retryMs = 1000, userAgent = DEFAULT_USER_AGENT }: RequestOptions,
  form?: Record<string, string>,
): Promise<string> {
  const direct = new URL(address);
  const url = baseUrl === undefined ? direct : new URL(baseUrl.replace(/\/$/, '') + direct.pathname + direct.search);
  const init = {
    headers: { 'user-agent': userAgent },
    ...(form && { method: 'POST', body: new URLSearchParams(form) }),
  };
  for (let attempt = 1; ; attempt++) {
    const result = await sendRequest(url, init, timeoutMs);
    if (typeof result === 'string') return result;
    const { reason, delayMs = Infinity } = result;
    if (attempt === MAX_ATTEMPTS || delayMs > MAX_DELAY_MS) throw new SourceError(`${url.host} ${reason}`);
    await new Promise((resolve) => setTimeout(resolve, Math.max(delayMs, retryMs * 2 ** (attempt - 1))));
  }
}
