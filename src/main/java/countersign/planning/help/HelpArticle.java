package countersign.planning.help;

import java.util.List;

/** One file of help. {@code questions} are the ways to ask for it: its title, its headings and its listed ones. */
record HelpArticle(String id, String title, List<String> questions, List<String> passages) {}
