package judge;

import java.io.*;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** One reply line. */
final class Output {
    /** Made beforehand, for when nothing more can be. */
    static final Output OUT_OF_MEMORY = new Output().headed("M");

    private static final int HEADER_ROOM = 64;

    private byte[] bytes = new byte[256];
    private int start = HEADER_ROOM, end = HEADER_ROOM;

    /** The result holds something that is not a value on the site. */
    static final class Unsupported extends Exception {
        private static final long serialVersionUID = 1;

        Unsupported(Object value) {
            super(value.getClass().getName());
        }
    }

    Output headed(String header) {
        start = HEADER_ROOM - header.length();
        System.arraycopy(header.getBytes(StandardCharsets.UTF_8), 0, bytes, start, header.length());
        return this;
    }

    void sendTo(OutputStream replies) throws IOException {
        bytes[end] = '\n';
        replies.write(bytes, start, end + 1 - start);
    }

    private void reserve(int more) {
        if (end + more >= bytes.length) bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, end + more + 1));
    }

    private void mark(char mark) {
        reserve(1);
        bytes[end++] = (byte) mark;
    }

    Output raw(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        reserve(encoded.length);
        System.arraycopy(encoded, 0, bytes, end, encoded.length);
        end += encoded.length;
        return this;
    }

    void value(Object value, int depth) throws Unsupported, ReflectiveOperationException {
        if (value instanceof Integer || value instanceof Long) {
            integer(((Number) value).longValue());
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            raw(String.valueOf(value));
        } else if (value instanceof String || value instanceof Character) {
            text(value.toString());
        } else if (depth > 100) {
            throw new Unsupported(value);
        } else if (value instanceof List) {
            value(((List<?>) value).toArray(), depth);
        } else if (value.getClass().isArray()) {
            mark('[');
            for (int index = 0, count = Array.getLength(value); index < count; index++) {
                if (index > 0) mark(',');
                if (value instanceof int[]) integer(((int[]) value)[index]);
                else if (value instanceof long[]) integer(((long[]) value)[index]);
                else value(value instanceof Object[] ? ((Object[]) value)[index] : Array.get(value, index), depth + 1);
            }
            mark(']');
        } else if (Shape.isScalaList(value.getClass())) {
            Class<?> converters = Class.forName("scala.jdk.javaapi.CollectionConverters");
            value(converters.getMethod("asJava", Class.forName("scala.collection.Seq")).invoke(null, value), depth);
        } else {
            throw new Unsupported(value);
        }
    }

    private void integer(long number) {
        reserve(20);
        if (number < 0) bytes[end++] = '-';
        int first = end;
        do bytes[end++] = (byte) ('0' + Math.abs(number % 10));
        while ((number /= 10) != 0);
        for (int last = end - 1; first < last; first++, last--) {
            byte digit = bytes[first];
            bytes[first] = bytes[last];
            bytes[last] = digit;
        }
    }

    private void text(String text) {
        StringBuilder quoted = new StringBuilder(text.length() + 2).append('"');
        for (int index = 0, point; index < text.length(); index += Character.charCount(point)) {
            point = text.codePointAt(index);
            if (point < ' ' || point == '"' || point == '\\') {
                quoted.append(point < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(point));
            } else {
                // Half a surrogate pair would be encoded as a question mark, which might be the right answer.
                quoted.appendCodePoint(point >= 0xD800 && point <= 0xDFFF ? 0xFFFD : point);
            }
        }
        raw(quoted.append('"').toString());
    }
}
