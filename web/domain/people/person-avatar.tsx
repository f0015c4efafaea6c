import type { ComponentProps } from 'react';
import { isReady } from '../../../shared/domain/files/attachment';
import { useSession } from '../../session/session';
import { Avatar } from '../../ui/avatar';
import { useImage } from '../files/use-image';

type PersonAvatarProps = Omit<ComponentProps<typeof Avatar>, 'src'> & {
  pictureId: string | null | undefined;
};

export function PersonAvatar({ pictureId, ...avatar }: PersonAvatarProps) {
  // Other people's pictures are named only once they are uploaded.
  const own = useSession().me?.picture;
  const { url } = useImage(pictureId, 'thumbnail', !own || own.id !== pictureId || isReady(own));
  return <Avatar {...avatar} src={url} />;
}
