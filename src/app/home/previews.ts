import { DestroyRef, Injectable, inject } from '@angular/core';
import { Observable, filter, fromEvent, switchMap, take } from 'rxjs';
import { Preview, PreviewRequest } from './preview-game';

/** A preview whose picture has an address for an `img`. */
export type ShownPreview = Preview & { readonly address?: string };

/** Works out the rows' previews in one worker, since a large game takes long to replay. */
@Injectable()
export class Previews {
  private worker?: Worker;
  private requests = 0;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.worker?.terminate());
  }

  of(request: PreviewRequest): Observable<ShownPreview> {
    const ticket = this.requests++;
    this.worker ??= new Worker(new URL('./preview.worker', import.meta.url), { type: 'module' });
    this.worker.postMessage({ ticket, request });
    return fromEvent<MessageEvent<{ ticket: number; preview: Preview }>>(
      this.worker,
      'message',
    ).pipe(
      filter(({ data }) => data.ticket === ticket),
      take(1),
      switchMap(({ data }) => withAddress(data.preview)),
    );
  }
}

/** The address is given up with the subscription, which frees the picture. */
function withAddress(preview: Preview): Observable<ShownPreview> {
  return new Observable((subscriber) => {
    const address = preview.picture && URL.createObjectURL(preview.picture);
    subscriber.next({ ...preview, address });
    return () => address && URL.revokeObjectURL(address);
  });
}
