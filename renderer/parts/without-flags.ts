/** Reading notices name the command line's option in brackets; the window has a control instead. */
export function withoutFlags(message: string): string {
  return message.replaceAll(/ \(--[a-z-]+[^()]*\)/g, '');
}
