package judge;

import java.lang.reflect.*;
import java.util.*;

/** A declared type, as far as a case's values can tell types apart. */
final class Shape {
    final Class<?> raw;
    /** Null for a leaf. */
    final Shape item;
    /** The judge's name for the leaf or the container. */
    final String name;

    Shape(Type type, String hint) {
        if (type instanceof WildcardType) type = ((WildcardType) type).getUpperBounds()[0];
        Type itemType = null;
        if (type instanceof GenericArrayType) {
            itemType = ((GenericArrayType) type).getGenericComponentType();
            raw = Array.newInstance(new Shape(itemType, hint).raw, 0).getClass();
        } else if (type instanceof ParameterizedType) {
            raw = (Class<?>) ((ParameterizedType) type).getRawType();
            if (isList(raw)) itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
        } else {
            raw = type instanceof Class ? (Class<?>) type : Object.class;
            itemType = isList(raw) ? Object.class : raw.getComponentType();
        }
        item = itemType == null ? null : new Shape(itemType, hint);
        name = raw.isArray() ? "array" : item != null ? raw.getSimpleName() : leaf(raw == Object.class ? hint : raw.getName());
    }

    private static boolean isList(Class<?> type) {
        return type.isAssignableFrom(ArrayList.class) && Iterable.class.isAssignableFrom(type)
                || List.class.isAssignableFrom(type)
                || isScalaList(type);
    }

    static boolean isScalaList(Class<?> type) {
        if (!type.getName().startsWith("scala.")) return false;
        try {
            return Class.forName("scala.collection.Seq").isAssignableFrom(type);
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static String leaf(String name) {
        switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "boolean": return "bool";
            case "byte": return "i8";
            case "short": return "i16";
            case "int": case "integer": return "i32";
            case "long": return "i64";
            case "biginteger": return "i128";
            case "float": return "f32";
            case "double": return "f64";
            case "char": case "character": return "c16";
            case "string": case "charsequence": return "str";
            default: return name.contains(".") || name.equals("void") ? "other" : "any";
        }
    }

    @Override
    public String toString() {
        return item == null ? name : name + ":" + item;
    }
}
