const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|")})`;

// Words that a sentence does not end with, so that what follows belongs to it.
const needsMore = anyOf(`
  to and or but nor not never cannot will would shall should can could may might must do does did
  is are was were be been has have had help helps please let's lets gonna also then just still yet
  even maybe perhaps almost half partially partly that which who what whether if when unless until
  because since than a an the of for with without as like write say says said todo`);

// Words that could be the subject of a verb on the next line, or could qualify that verb.
const subjectOrAdverb = anyOf(`
  i we you they he she it one \\w+(?:body|one|thing) pr prs request commit patch change changes
  branch release version follow-?up later soon first next now \\w{3,}ly`);

const lastWord = new RegExp(`(?:(?:^|\\W)${needsMore}|n['’]t|['’](?:ll|d))[*_:]*$`, "i");
const lastWordOrMark = new RegExp(
  `\\b${subjectOrAdverb}$|[,;:(/&=、，：‐-―をはがにでとのもへ은는을를-]$`,
  "i",
);
const lastNumber = /(?:^|[,.;] |\b(?:and|but|while|since|because|that|only|pr) )#\d+$/i;

// A line that states a change begins with a verb or "This". These begin some other sentence.
const firstWord = anyOf(`
  the a an another that those my our your their its some no nothing neither only if whether when
  once unless until maybe perhaps hopefully will would should can could may might does did`);
const otherSentence = new RegExp(`(?:^|[.!?;,] )${firstWord} [^.!?]*$`, "i");

/** Whether text ends in a word such as "to", "not" or "should". */
export const endsUnfinished = (text: string): boolean => lastWord.test(text.slice(-40));

/** Whether a line with no full stop may go on into the next. When unsure, it says that it does. */
export function isUnfinished(line: string): boolean {
  const end = line.slice(-160);
  return (
    endsUnfinished(end) ||
    lastWordOrMark.test(end.slice(-40)) ||
    lastNumber.test(end) ||
    otherSentence.test(end)
  );
}
