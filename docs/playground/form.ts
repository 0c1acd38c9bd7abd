import type { Action, Reply, Task } from './messages.ts';

const PAGE_NAMES: Record<Action, string> = {
  decompose: 'decomposition.html',
  train: 'report.html',
  forecast: 'forecast.html',
};
const ACTIONS = Object.keys(PAGE_NAMES) as Action[];

/** The fields under the element `id` that are not blank. */
function readFields(form: HTMLFormElement, id: string): Record<string, string | number> {
  const fields = [...form.querySelectorAll<HTMLInputElement>(`#${id} [name]`)].filter(({ value }) => value.trim());
  return Object.fromEntries(fields.map(({ name, type, value }) => [name, type === 'number' ? +value : value.trim()]));
}

/** Attaches the handlers of the form in `playground.md`. The function that it returns ends any work. */
export function mountPlayground(form: HTMLFormElement): () => void {
  const getControl = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
  let frame = form.querySelector('iframe') as HTMLIFrameElement;
  const saveLink = form.querySelector('a') as HTMLAnchorElement;
  let file: File | undefined;
  let worker: Worker | undefined;

  function setStatus(text: string, failed: boolean = false): void {
    getControl('status').value = text;
    getControl('status').classList.toggle('failed', failed);
  }

  function stopWorker(): void {
    if (worker) worker.onmessage = null;
    worker?.terminate();
    getControl('stop').disabled = true;
  }

  function showReply(action: Action, reply: Reply): void {
    setStatus(reply.status, reply.failed);
    if (reply.page || reply.failed) stopWorker();
    if (!reply.page) return;
    URL.revokeObjectURL(saveLink.href);
    saveLink.href = URL.createObjectURL(new Blob([reply.page], { type: 'text/html' }));
    saveLink.download = PAGE_NAMES[action];
    saveLink.hidden = false;
    // A frame that is shown while it navigates may keep a size of zero, and its navigation enters the page's history.
    const nextFrame = Object.assign(frame.cloneNode() as HTMLIFrameElement, { src: saveLink.href, hidden: false });
    frame.replaceWith(nextFrame);
    frame = nextFrame;
  }

  function runTask(action: Action): void {
    stopWorker();
    frame.hidden = saveLink.hidden = true;
    for (const name of [...ACTIONS, 'stop']) getControl(name).disabled = false;
    setStatus('Working…');
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => showReply(action, data);
    worker.onerror = (): void =>
      showReply(action, { status: 'The libraries could not be loaded. Reload the page.', failed: true });
    const [readOptions, forecastOptions] = ['read-options', 'forecast-options'].map((id) => readFields(form, id));
    worker.postMessage({ action, file, readOptions, forecastOptions } satisfies Task);
  }

  function openFile(chosen: File | undefined): void {
    // The options were set for the previous file.
    if (file) form.reset();
    file = chosen;
    getControl('file').value = '';
    runTask('decompose');
  }

  getControl('file').onchange = (): void => openFile(getControl('file').files?.[0]);
  getControl('sample').onclick = (): void => openFile(undefined);
  for (const action of ACTIONS) getControl(action).onclick = (): void => runTask(action);
  getControl('stop').onclick = (): void => {
    stopWorker();
    setStatus('Stopped.');
  };
  form.ondragover = (event): void => event.preventDefault();
  form.ondrop = (event): void => {
    event.preventDefault();
    const dropped = event.dataTransfer?.files[0];
    if (dropped) openFile(dropped);
  };
  return stopWorker;
}
