package countersign.core;

import countersign.infra.json.WireName;

public enum Channel implements WireName {
    WEB,
    TELEGRAM,
    WHATSAPP
}
