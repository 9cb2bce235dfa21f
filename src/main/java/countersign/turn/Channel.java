package countersign.turn;

public enum Channel implements WireName {
    WEB,
    TELEGRAM,
    WHATSAPP
}
