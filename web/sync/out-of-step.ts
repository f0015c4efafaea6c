/** Downloading a feed again mends it. If this many tries do not, asking at once again will not either. */
const MAX_OUT_OF_STEP = 5;

export function outOfStepGuard() {
  let count = 0;
  return (inStep: boolean) => {
    if (!inStep && ++count > MAX_OUT_OF_STEP) throw new Error('The replica does not match its feeds.');
  };
}
