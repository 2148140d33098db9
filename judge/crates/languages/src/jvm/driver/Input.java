package judge;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Reads one request. A value that does not fit throws IllegalArgumentException. */
final class Input {
    private static final Shape ANY = new Shape(Object.class, "");

    private final byte[] bytes;
    private int at;

    Input(byte[] bytes, int start) {
        this.bytes = bytes;
        at = start;
    }

    Object[] arguments(Shape[] params) throws ReflectiveOperationException {
        Object[] arguments = new Object[open()];
        require(arguments.length == params.length);
        for (int index = 0; index < params.length; index++, at++) arguments[index] = value(params[index]);
        return arguments;
    }

    private static void require(boolean fits) {
        if (!fits) throw new IllegalArgumentException("the arguments do not fit `solution`");
    }

    /** Counts a list's items. Whoever reads them steps over the comma or bracket after each. */
    private int open() {
        require(bytes[at++] == '[');
        if (bytes[at] == ']') {
            at++;
            return 0;
        }
        int count = 1;
        for (int next = at, depth = 0; depth >= 0; next++) {
            byte mark = bytes[next];
            if (mark == ',' && depth == 0) count++;
            else if (mark == '[') depth++;
            else if (mark == ']') depth--;
            else if (mark == '"') while (bytes[++next] != '"') if (bytes[next] == '\\') next++;
        }
        return count;
    }

    private Object value(Shape shape) throws ReflectiveOperationException {
        if (shape.item != null) return shape.raw.isArray() ? array(shape.item) : list(shape.raw, shape.item);
        switch (shape.name) {
            case "i32": return (int) integer(32);
            case "i64": return integer(64);
            case "i16": return (short) integer(16);
            case "i8": return (byte) integer(8);
            case "i128": return new BigInteger(word());
            case "f64": return Double.valueOf(word());
            case "f32": return Float.valueOf(word());
            case "str": return text();
            case "c16":
                String text = text();
                require(text.length() == 1);
                return text.charAt(0);
            case "bool":
                require(bytes[at] == 't' || bytes[at] == 'f');
                return word().equals("true");
            default:
                require(shape.name.equals("any"));
                return anything();
        }
    }

    private Object anything() throws ReflectiveOperationException {
        if (bytes[at] == '[') return list(List.class, ANY);
        if (bytes[at] == '"') return text();
        String word = word();
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return word.equals("true");
        if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
        BigInteger number = new BigInteger(word);
        if (number.bitLength() < 32) return number.intValue();
        return number.bitLength() < 64 ? (Object) number.longValue() : number;
    }

    private Object array(Shape item) throws ReflectiveOperationException {
        int count = open();
        if (item.raw == int.class) {
            int[] items = new int[count];
            for (int index = 0; index < count; index++, at++) items[index] = (int) integer(32);
            return items;
        } else if (item.raw == long.class) {
            long[] items = new long[count];
            for (int index = 0; index < count; index++, at++) items[index] = integer(64);
            return items;
        }
        Object items = Array.newInstance(item.raw, count);
        for (int index = 0; index < count; index++, at++) {
            if (item.raw.isPrimitive()) Array.set(items, index, value(item));
            else ((Object[]) items)[index] = value(item);
        }
        return items;
    }

    private Object list(Class<?> type, Shape item) throws ReflectiveOperationException {
        int count = open();
        List<Object> items = new ArrayList<>(count);
        for (int index = 0; index < count; index++, at++) items.add(value(item));
        if (type.isInstance(items)) return items;
        if (Shape.isScalaList(type)) {
            Class<?> converters = Class.forName("scala.jdk.javaapi.CollectionConverters");
            Object buffer = converters.getMethod("asScala", List.class).invoke(null, items);
            Object factory = Class.forName(type.getName() + "$").getField("MODULE$").get(null);
            return factory.getClass().getMethod("from", Class.forName("scala.collection.IterableOnce")).invoke(factory, buffer);
        }
        @SuppressWarnings("unchecked")
        List<Object> declared = (List<Object>) type.getConstructor().newInstance();
        declared.addAll(items);
        return declared;
    }

    private long integer(int bits) {
        int start = at;
        if (bytes[at] == '-') at++;
        long number = 0;
        for (byte digit; (digit = bytes[at]) >= '0' && digit <= '9'; at++) number = number * 10 + (digit - '0');
        require(at > start && (bytes[at] == ',' || bytes[at] == ']'));
        if (bytes[start] == '-') number = -number;
        if (at - start > 18) number = Long.parseLong(new String(bytes, start, at - start, StandardCharsets.UTF_8));
        require(number << (64 - bits) >> (64 - bits) == number);
        return number;
    }

    private String word() {
        int start = at;
        while (bytes[at] != ',' && bytes[at] != ']') at++;
        return new String(bytes, start, at - start, StandardCharsets.UTF_8);
    }

    private String text() {
        require(bytes[at] == '"');
        int start = ++at;
        for (; bytes[at] != '"'; at++) if (bytes[at] == '\\') at++;
        String quoted = new String(bytes, start, at++ - start, StandardCharsets.UTF_8);
        if (quoted.indexOf('\\') < 0) return quoted;
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < quoted.length(); index++) {
            char next = quoted.charAt(index);
            if (next == '\\' && (next = quoted.charAt(++index)) == 'u') {
                next = (char) Integer.parseInt(quoted.substring(index + 1, index + 5), 16);
                index += 4;
            }
            text.append(next);
        }
        return text.toString();
    }
}
