import { Menu as Dropdown, MenuButton, MenuItem as Item, MenuItems, MenuSeparator } from '@headlessui/react';
import { clsx } from 'clsx';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { To } from 'react-router-dom';
import { Link } from '../link';
import { iconButtonClasses, menuButtonClasses } from '../look/button-classes';
import { popoverClasses } from '../look/control-classes';

interface MenuProps {
  /** The button's accessible name. It should contain any text that `trigger` shows. */
  label: string;
  /** The button's content; three dots if left out. */
  trigger?: ReactNode;
  header?: ReactNode;
  /** For a menu that was loaded because it was asked for. */
  startOpen?: boolean;
  children: ReactNode;
}

export function Menu({ label, trigger, header, startOpen, children }: MenuProps) {
  const button = useRef<HTMLButtonElement>(null);
  const owed = useRef(startOpen);
  useEffect(() => {
    if (owed.current) button.current?.click();
    owed.current = false;
  }, []);
  return (
    <Dropdown>
      <MenuButton
        aria-label={label}
        ref={button}
        className={trigger ? menuButtonClasses : iconButtonClasses()}
      >
        {trigger ?? <Ellipsis aria-hidden className="size-5" />}
      </MenuButton>
      <MenuItems modal={false} anchor="bottom end" className={clsx(popoverClasses, 'w-64')}>
        {header && <div className="mb-1.5 border-b px-3 pt-2 pb-3">{header}</div>}
        {children}
      </MenuItems>
    </Dropdown>
  );
}

type MenuItemProps = { icon?: LucideIcon; danger?: boolean; children: ReactNode } & (
  | { to: To; onClick?: () => void }
  | { to?: undefined; onClick: () => void }
);

export function MenuItem({ icon: Icon, danger, to, onClick, children }: MenuItemProps) {
  const props = {
    onClick,
    className: clsx(
      'flex min-h-11 w-full items-center gap-3 rounded-[0.625rem] px-3 py-2 text-start font-medium ',
      danger ? 'text-danger data-focus:bg-danger-soft' : 'data-focus:bg-brand-soft data-focus:text-brand',
    ),
    children: (
      <>
        {Icon && <Icon aria-hidden className="size-5 opacity-80" />}
        {children}
      </>
    ),
  };
  return <Item>{to === undefined ? <button type="button" {...props} /> : <Link to={to} {...props} />}</Item>;
}

export function MenuDivider() {
  return <MenuSeparator className="mx-3 my-1.5 border-t" />;
}
