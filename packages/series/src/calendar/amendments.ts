/**
 * A date that departed from its market's rules or yearly list. Until the announcement it had the opposite state.
 * Without `announced`, it is not known in advance at all.
 */
export type Amendment = readonly [date: string, state: 'closed' | 'open', announced?: string];

/** Model-labelled. An uncertain date of announcement is left out or set late, which can cause a miss but no look-ahead. */
export const AMENDMENTS: Record<string, Amendment[]> = {
  london: [
    // Jubilees, royal weddings and anniversaries of VE Day, some of which moved a bank holiday.
    ['1977-05-30', 'open', '1976-12-31'],
    ['1977-06-06', 'closed', '1976-12-31'],
    ['1977-06-07', 'closed', '1976-12-31'],
    ['1981-07-29', 'closed', '1981-06-30'],
    ['1995-05-01', 'open', '1994-12-31'],
    ['1995-05-08', 'closed', '1994-12-31'],
    ['2002-05-27', 'open', '2001-12-31'],
    ['2002-06-03', 'closed', '2001-12-31'],
    ['2002-06-04', 'closed', '2001-12-31'],
    ['2011-04-29', 'closed', '2010-11-30'],
    ['2012-05-28', 'open', '2010-12-31'],
    ['2012-06-04', 'closed', '2010-12-31'],
    ['2012-06-05', 'closed', '2010-12-31'],
    ['2020-05-04', 'open', '2019-06-30'],
    ['2020-05-08', 'closed', '2019-06-30'],
    ['2022-05-30', 'open', '2020-11-30'],
    ['2022-06-02', 'closed', '2020-11-30'],
    ['2022-06-03', 'closed', '2020-11-30'],
    // The funeral of Elizabeth II, and the coronation.
    ['2022-09-19', 'closed', '2022-09-13'],
    ['2023-05-08', 'closed', '2022-11-30'],
  ],
  'new-york': [
    // The attacks of 11 September, the funeral of Ronald Reagan, and Hurricane Sandy.
    ['2001-09-11', 'closed'],
    ['2001-09-12', 'closed'],
    ['2001-09-13', 'closed'],
    ['2004-06-11', 'closed', '2004-06-09'],
    ['2012-10-29', 'closed'],
    ['2012-10-30', 'closed'],
  ],
  shanghai: [
    // The Victory Day parade, the longer Labour Day of 2019, and the Spring Festival that was extended for COVID-19.
    ['2015-09-03', 'closed', '2015-07-31'],
    ['2015-09-04', 'closed', '2015-07-31'],
    ['2019-05-02', 'closed', '2019-04-20'],
    ['2019-05-03', 'closed', '2019-04-20'],
    ['2020-01-31', 'closed', '2020-01-28'],
  ],
  'india-nse': [
    // The Mumbai attacks, a moved Bakri Id, and the Ayodhya consecration.
    ['2008-11-27', 'closed'],
    ['2023-06-28', 'open'],
    ['2023-06-29', 'closed'],
    ['2024-01-22', 'closed'],
    // Elections in Maharashtra.
    ['2009-04-30', 'closed'],
    ['2009-10-13', 'closed'],
    ['2014-04-24', 'closed'],
    ['2014-10-15', 'closed'],
    ['2019-04-29', 'closed'],
    ['2019-10-21', 'closed'],
    ['2024-05-20', 'closed'],
    ['2024-11-20', 'closed'],
  ],
};
