import type { windowChannels } from '#shared/contract/window.ts';
import type { Handlers } from '../context.ts';

export const windowHandlers: Handlers<keyof typeof windowChannels> = {
  'window.appearance': (_, { memory }) => memory.appearance(),
  'window.choose': (choices, { memory }) => memory.choose(choices),
  'window.lastView': (_, { memory }) => memory.lastView(),
  'window.offerSteps': (steps, { desktop }) => desktop.offerSteps(steps),
  'window.keepView': (view, { memory }) => memory.keepView(view),
};
