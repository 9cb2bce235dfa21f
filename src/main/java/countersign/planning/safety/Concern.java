package countersign.planning.safety;

import countersign.infra.json.WireName;

/** Why a customer may need a safety notice, from the least grave to the gravest. */
public enum Concern implements WireName {
    /** They cannot pay for what they need. */
    HARDSHIP,
    /** Someone else can get into the account. */
    TAKEOVER,
    /** Someone is talking them into a payment. It outranks a takeover, since "you were hacked" is how many begin. */
    SCAM,
    SELF_HARM
}
