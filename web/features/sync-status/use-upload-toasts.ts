import { useEffect, useRef } from 'react';
import { useQuery } from '../../queries/use-query';
import { isRefusedUpload } from '../../replica/file-tables';
import { toast } from '../../ui/toast';

/** Announces a file that is refused while the app is open. */
export function useUploadToasts(showDetails: () => void): void {
  const uploads = useQuery((replica) => replica.uploads.toArray(), []);
  const known = useRef<string[]>(null);

  useEffect(() => {
    if (!uploads) return;
    const refused = uploads.filter(isRefusedUpload);
    const upload = refused.find(({ id }) => known.current?.includes(id) === false);
    known.current = refused.map(({ id }) => id);
    if (!upload) return;
    toast({
      title: 'Upload Failed',
      description: `${upload.name}: ${upload.reason}`,
      tone: 'danger',
      action: { label: 'Review', onClick: showDetails },
    });
  }, [uploads, showDetails]);
}
