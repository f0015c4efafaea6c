import { useParams } from 'react-router-dom';
import { useConfig } from '../../session/account';
import { SiteFooter } from '../../domain/help/site-footer';
import { Card } from '../../ui/card';
import { FoldList, LinkRow } from '../../ui/fold';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { TextLink } from '../../ui/text-link';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { helpTopics, type Topic } from './topics';

function TopicPage({ title, summary, sections }: Topic) {
  return (
    <Page width="medium" title={title} subtitle={summary} back={{ to: '/help', label: t('Help Center') }}>
      <Card className="grid gap-6 sm:p-8">
        {Object.entries(sections).map(([heading, text]) => (
          <section key={heading}>
            <h2 className="text-lg font-bold">{heading}</h2>
            <p className="mt-1 text-pretty text-muted">{text}</p>
          </section>
        ))}
      </Card>
    </Page>
  );
}

export function HelpPage() {
  const config = useConfig();
  const { topic: wanted } = useParams();
  const topics = Object.entries(helpTopics(config));
  const topic = topics.find(([slug]) => slug === wanted)?.[1];
  return (
    <>
      {topic ? (
        <TopicPage {...topic} />
      ) : (
        <Page
          width="medium"
          title={t('Help Center')}
          subtitle={t('Short answers, which also open without signal.')}
        >
          {wanted && (
            <Notice tone="neutral">
              {t('There is no help page at that address. These are all of them.')}
            </Notice>
          )}
          <FoldList>
            {topics.map(([slug, { title, summary }]) => (
              <LinkRow key={slug} to={`/help/${slug}`} title={title} value={summary} />
            ))}
          </FoldList>
          {config?.supportEmail && (
            <p>
              {rich('Still stuck? Write to {email}.', {
                email: <TextLink to={`mailto:${config.supportEmail}`}>{config.supportEmail}</TextLink>,
              })}
            </p>
          )}
        </Page>
      )}
      <SiteFooter />
    </>
  );
}
