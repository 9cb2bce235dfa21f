package countersign.edge.channels.provider;

import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Fits the titles of buttons to a provider's limit. */
public final class Titles {
    private Titles() {}

    /** Each within the limit, and no two alike: they are numbered if they would be. */
    public static List<String> fit(List<Provider.Button> buttons, int limit) {
        List<String> titles =
                buttons.stream().map(button -> shorten(button.title(), limit)).toList();
        return Set.copyOf(titles).size() == titles.size()
                ? titles
                : IntStream.range(0, titles.size())
                        .mapToObj(place ->
                                shorten((place + 1) + ". " + buttons.get(place).title(), limit))
                        .toList();
    }

    /** Leaves out whole characters from the middle, since it is the end of a number that tells two namesakes apart. */
    public static String shorten(String title, int limit) {
        if (title.length() <= limit) {
            return title;
        }
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(title);
        String end = title.substring(characters.following(title.length() - limit / 3 - 1));
        return title.substring(0, characters.preceding(limit - end.length())) + "…" + end;
    }
}
