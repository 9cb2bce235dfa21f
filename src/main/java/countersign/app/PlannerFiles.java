package countersign.app;

import countersign.core.tools.Catalogue;
import countersign.edge.rendering.Wording;
import countersign.infra.config.ConfFiles;
import countersign.planning.PlannerConfig;
import countersign.planning.help.HelpArticles;
import java.util.Map;

/** Lets {@code check} read a language's parser and checks, which a gateway may leave until they are first needed. */
public final class PlannerFiles {
    private PlannerFiles() {}

    /** Throws a SetupException for a fault in them. Blocks. */
    public static void tryReading(ConfFiles files, Catalogue catalogue, Wording wording) {
        wording.require(PlannerConfig.read(
                        files, wording.naming(catalogue), catalogue, Map.of(), HelpArticles.load(files), true)
                .remarkKeys());
    }
}
