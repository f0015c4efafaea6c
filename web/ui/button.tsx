import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent } from 'react';
import { Link, type LinkProps } from './link';
import { buttonClasses, iconButtonClasses, type ButtonLook, type ButtonVariant } from './look/button-classes';

interface PressableProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  busy?: boolean;
}

const ignore = (event: MouseEvent) => event.preventDefault();

// A busy button is not `disabled`, which would drop keyboard focus. Cancelling its click also stops Enter from
// submitting the form a second time.
function Pressable({ icon: Icon, busy, onClick, children, ...rest }: PressableProps) {
  return (
    <button type="button" aria-disabled={busy || undefined} onClick={busy ? ignore : onClick} {...rest}>
      {busy ? (
        <LoaderCircle aria-hidden className="size-5 animate-spin" />
      ) : (
        Icon && <Icon aria-hidden className="size-5" />
      )}
      {children}
    </button>
  );
}

export function Button({ variant, size, block, className, ...rest }: PressableProps & ButtonLook) {
  return <Pressable className={buttonClasses({ variant, size, block, className })} {...rest} />;
}

interface ButtonLinkProps extends LinkProps, ButtonLook {
  icon?: LucideIcon;
}

export function ButtonLink({
  variant,
  size,
  block,
  className,
  icon: Icon,
  children,
  ...rest
}: ButtonLinkProps) {
  return (
    <Link className={buttonClasses({ variant, size, block, className })} {...rest}>
      {Icon && <Icon aria-hidden className="size-5" />}
      {children}
    </Link>
  );
}

interface IconButtonProps extends Omit<PressableProps, 'children'> {
  icon: LucideIcon;
  label: string;
  variant?: ButtonVariant;
}

export function IconButton({ label, variant, className, ...rest }: IconButtonProps) {
  return (
    <Pressable title={label} className={iconButtonClasses(variant, className)} {...rest}>
      <span className="sr-only">{label}</span>
    </Pressable>
  );
}
