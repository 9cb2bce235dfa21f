package countersign.core.recipient;

import countersign.infra.json.WireName;

/**
 * A recipient given by something other than a name or a plain wallet number.
 *
 * @param value in its normal form, so that two spellings of one identifier are equal
 * @param valid false if it is plainly meant as one of its kind, but fails that kind's check
 */
public record Identifier(Kind kind, String value, boolean valid) {
    public enum Kind implements WireName {
        IBAN,
        PHONE,
        EMAIL,
        /** {@code @maria}, {@code $maria} or a UPI id. */
        HANDLE,
        CPF,
        CNPJ,
        /** A random Pix key. */
        UUID,
        CLABE,
        CHAIN_ADDRESS,
        /** Digits in groups. Only the platform can tell whether they are an account's, a mobile's or a CPF. */
        NUMBER
    }
}
