import { DefaultUrlSerializer, UrlTree } from '@angular/router';

/**
 * Reads two kinds of address that Angular would give up on: a page's file, as in
 * `/safari/index.html?seed=42`, and a `%` that escapes nothing, as in `?seed=100%`.
 */
export class TolerantUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    const route = url.replace(/^([^?#]*)\/index\.html(?=[?#]|$)/, '$1');
    return super.parse(route.replace(/(?:%[\da-f]{0,2})+/gi, escapeIfBroken));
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
