import type { ComponentProps } from 'react';
import { filePath } from '../../shared/files/file';
import { Avatar } from '../ui/avatar';

type PersonAvatarProps = Omit<ComponentProps<typeof Avatar>, 'src'> & {
  pictureId: string | null | undefined;
};

export function PersonAvatar({ pictureId, ...avatar }: PersonAvatarProps) {
  return <Avatar {...avatar} src={pictureId && filePath(pictureId, 'thumbnail')} />;
}
