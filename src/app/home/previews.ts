import { DestroyRef, Injectable, inject } from '@angular/core';
import { Preview } from './preview-game';

/** Works out the rows' previews in one worker, since a large game takes long to replay. */
@Injectable()
export class Previews {
  private worker?: Worker;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.worker?.terminate());
  }

  /** The preview of a game file. Each reply comes back on a channel of its own. */
  of(text: string): Promise<Preview> {
    const { port1, port2 } = new MessageChannel();
    this.worker ??= new Worker(new URL('./preview.worker', import.meta.url), { type: 'module' });
    this.worker.postMessage(text, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }
}
