package countersign.platform;

import countersign.infra.config.Settings;
import countersign.infra.http.Upstream;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** A platform's code with its settings read. It is opened inside the verticle that its clients live and close with. */
public interface Adapter {
    Platform open(Upstream http, Clock clock);

    /** Reads an adapter's own settings. {@code serviceKey} is {@code COUNTERSIGN_PLATFORM_KEY}. */
    interface Reader {
        Adapter read(Settings settings, @Nullable String serviceKey);
    }
}
