package countersign.edge.rendering;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One template, with where it came from. */
record MessageTemplate(String key, String source, Template template, ConfFiles.File file) {
    // The output is plain text; a channel escapes it for its own markup.
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().escapeHTML(false).defaultValue("").emptyStringIsFalse(true);

    static MessageTemplate compile(String key, String source, ConfFiles.File file) {
        try {
            return new MessageTemplate(key, source, COMPILER.compile(source), file);
        } catch (MustacheException e) {
            throw file.fault(key + ": " + e.getMessage());
        }
    }

    SetupException fault(String cause) {
        return file.fault(key + " " + cause);
    }

    /** The values that it shows or tests. */
    Set<String> placeholders() {
        Set<String> names = new TreeSet<>();
        template.visit(new Mustache.Visitor() {
            @Override
            public void visitText(String text) {}

            @Override
            public void visitVariable(String name) {
                names.addAll(List.of(name.split("\\.")));
            }

            @Override
            public boolean visitInclude(String name) {
                names.add(">" + name);
                return false;
            }

            @Override
            public boolean visitSection(String name) {
                visitVariable(name);
                return true;
            }

            @Override
            public boolean visitInvertedSection(String name) {
                return visitSection(name);
            }
        });
        names.removeAll(Set.of("this", "-first", "-last", "-index", "and", "or"));
        return names;
    }
}
