import { PictureEditor } from '../../domain/people/picture-editor';
import { Card } from '../../ui/card';
import { Section } from '../../ui/section';

export function PictureCard() {
  return (
    <Card className="sm:p-6">
      <Section title="Profile picture" description="Shown beside your name while your profile is public.">
        <PictureEditor />
      </Section>
    </Card>
  );
}
