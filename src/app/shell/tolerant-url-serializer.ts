import { DefaultUrlSerializer, UrlTree } from '@angular/router';

/** Takes a `%` that escapes nothing as itself, as in `?seed=100%`, where Angular would give up. */
export class TolerantUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    return super.parse(url.replace(/(?:%[\da-f]{0,2})+/gi, escapeIfBroken));
  }
}

function escapeIfBroken(escapes: string): string {
  try {
    decodeURIComponent(escapes);
    return escapes;
  } catch {
    return escapes.replaceAll('%', '%25');
  }
}
