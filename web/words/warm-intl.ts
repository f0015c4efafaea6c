// A worker of its own. The first use of Intl reads the locale's data for the whole process, and on the page's thread
// that would take as long as drawing the first cards.
const locale = self.name;
new Intl.DateTimeFormat(locale, { weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' }).format(
  0,
);
new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' }).format(1);
new Intl.PluralRules(locale).select(1);
new Intl.ListFormat(locale, { type: 'unit' }).format(['a', 'b']);
self.close();
