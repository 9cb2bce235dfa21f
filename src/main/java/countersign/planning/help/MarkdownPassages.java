package countersign.planning.help;

import com.ibm.icu.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/** Markdown as plain text, cut at its headings and then between paragraphs into passages that suit a chat. */
final class MarkdownPassages {
    private static final int LONGEST = 700;
    private static final Parser PARSER = Parser.builder().build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().build();

    private final List<String> headings = new ArrayList<>();
    private final List<String> passages = new ArrayList<>();
    private final StringBuilder open = new StringBuilder();
    private String heading = "";
    private @Nullable String title;

    MarkdownPassages(String markdown) {
        Node document = PARSER.parse(markdown);
        document.accept(new ForChat());
        for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
            String text = PLAIN.render(block).strip();
            if (!(block instanceof Heading)) {
                pieces(text).forEach(this::add);
            } else if (title == null && passages.isEmpty() && open.isEmpty()) {
                title = text;
                headings.add(text);
            } else {
                close();
                heading = text;
                headings.add(text);
            }
        }
        close();
    }

    /** The heading that the text starts with, if it starts with one. */
    @Nullable
    String title() {
        return title;
    }

    List<String> headings() {
        return List.copyOf(headings);
    }

    List<String> passages() {
        return List.copyOf(passages);
    }

    private void add(String paragraph) {
        if (open.length() + paragraph.length() >= LONGEST) {
            close();
        }
        open.append(open.isEmpty() ? "" : "\n").append(paragraph);
    }

    /** Each passage repeats its section's heading, without which it may read as being about something else. */
    private void close() {
        if (!open.isEmpty()) {
            passages.add(heading.isEmpty() ? open.toString() : heading + "\n" + open);
            open.setLength(0);
        }
    }

    /** A long paragraph is cut after a sentence, or after a word if one sentence is too long. */
    private static List<String> pieces(String paragraph) {
        List<String> pieces = new ArrayList<>();
        String rest = paragraph;
        while (rest.length() > LONGEST) {
            BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ENGLISH);
            sentences.setText(rest);
            int cut = sentences.preceding(LONGEST + 1);
            cut = cut > 0 ? cut : rest.lastIndexOf(' ', LONGEST);
            cut = cut > 0 ? cut : LONGEST;
            pieces.add(rest.substring(0, cut).strip());
            rest = rest.substring(cut).strip();
        }
        pieces.add(rest);
        pieces.removeIf(String::isEmpty);
        return pieces;
    }

    /** Writes links out, joins wrapped lines, and drops what a chat cannot show, an author's comments among it. */
    private static final class ForChat extends AbstractVisitor {
        @Override
        public void visit(Link link) {
            visitChildren(link);
            String target = link.getDestination().replaceFirst("^(mailto|tel):", "");
            StringBuilder label = new StringBuilder();
            for (Node child = link.getFirstChild(); child != null; child = child.getNext()) {
                label.append(PLAIN.render(child));
            }
            // A relative link leads nowhere from a chat.
            boolean reachable = link.getDestination().matches("(?i)[a-z][a-z0-9+.-]*:.*");
            replace(link, reachable && !target.contentEquals(label) ? label + " (" + target + ")" : label.toString());
        }

        @Override
        public void visit(SoftLineBreak wrap) {
            boolean tableRow =
                    wrap.getNext() instanceof Text next && next.getLiteral().startsWith("|");
            if (!tableRow) {
                replace(wrap, " ");
            }
        }

        @Override
        public void visit(HtmlBlock html) {
            replace(
                    html,
                    html.getLiteral().replaceAll("(?s)<!--.*?-->|<[^>]*>", " ").replaceAll("\\s+", " "));
        }

        @Override
        public void visit(HtmlInline html) {
            replace(html, html.getLiteral().startsWith("<br") ? " " : "");
        }

        @Override
        public void visit(Image image) {
            image.unlink();
        }

        @Override
        public void visit(ThematicBreak rule) {
            rule.unlink();
        }

        private static void replace(Node node, String text) {
            node.insertBefore(new Text(text));
            node.unlink();
        }
    }
}
