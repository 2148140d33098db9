using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text;

// Reads one request.
sealed class Input
{
    readonly string line;
    int at;

    public Input(string line)
    {
        this.line = line;
    }

    // The judge's name for a type.
    public static string Name(Type type)
    {
        if (type.IsArray && type.GetArrayRank() == 2) return "grid:row:" + Name(type.GetElementType());
        if (ItemOf(type) != null) return (type.IsArray ? "array:" : "List:") + Name(ItemOf(type));
        switch (Type.GetTypeCode(type))
        {
            case TypeCode.Boolean: return "bool";
            case TypeCode.Char: return "c16";
            case TypeCode.SByte: return "i8";
            case TypeCode.Int16: return "i16";
            case TypeCode.Int32: return "i32";
            case TypeCode.Int64: return "i64";
            case TypeCode.Byte: return "u8";
            case TypeCode.UInt16: return "u16";
            case TypeCode.UInt32: return "u32";
            case TypeCode.UInt64: return "u64";
            case TypeCode.Single: return "f32";
            case TypeCode.Double: case TypeCode.Decimal: return "f64";
            case TypeCode.String: return "str";
            default: return "other";
        }
    }

    static Type ItemOf(Type type)
    {
        if (type.IsArray) return type.GetArrayRank() == 1 ? type.GetElementType() : null;
        Type[] items = type.GetGenericArguments();
        return items.Length == 1 && type.IsAssignableFrom(typeof(List<>).MakeGenericType(items)) ? items[0] : null;
    }

    public object[] ArgumentsIfTheyFit(ParameterInfo[] parameters)
    {
        var arguments = new object[parameters.Length];
        try
        {
            int count = Open();
            Require(count <= parameters.Length);
            for (int index = 0; index < parameters.Length; index++, at++)
            {
                Require(index < count || parameters[index].HasDefaultValue);
                arguments[index] = index < count ? Value(parameters[index].ParameterType) : parameters[index].DefaultValue;
            }
            return arguments;
        }
        catch (Exception misfit) when (misfit is FormatException || misfit is OverflowException || misfit is InvalidCastException)
        {
            return null;
        }
    }

    static void Require(bool fits)
    {
        if (!fits) throw new FormatException();
    }

    // Counts a list's items. Whoever reads them steps over the comma or bracket after each.
    int Open()
    {
        Require(line[at++] == '[');
        if (line[at] == ']')
        {
            at++;
            return 0;
        }
        int count = 1;
        for (int next = at, depth = 0; depth >= 0; next++)
        {
            char mark = line[next];
            if (mark == ',' && depth == 0) count++;
            else if (mark == '[') depth++;
            else if (mark == ']') depth--;
            else if (mark == '"') while (line[++next] != '"') if (line[next] == '\\') next++;
        }
        return count;
    }

    object Value(Type type)
    {
        if (type.IsArray && type.GetArrayRank() == 2) return Grid(type.GetElementType());
        if (type == typeof(string)) return Text();
        if (type == typeof(char)) return char.Parse(Text());
        if (type.IsValueType) return Scalar(type);
        Require(ItemOf(type) != null);
        Array items = Items(ItemOf(type));
        return type.IsArray ? items : Activator.CreateInstance(typeof(List<>).MakeGenericType(ItemOf(type)), new object[] { items });
    }

    Array Items(Type item)
    {
        Array items = Array.CreateInstance(item, Open());
        int[] integers = item == typeof(int) ? (int[])items : null;
        for (int index = 0; index < items.Length; index++, at++)
        {
            if (integers != null) integers[index] = int.Parse(Word(), CultureInfo.InvariantCulture);
            else items.SetValue(Value(item), index);
        }
        return items;
    }

    Array Grid(Type cell)
    {
        var rows = (Array[])Items(cell.MakeArrayType());
        Array grid = Array.CreateInstance(cell, rows.Length, rows.Length > 0 ? rows[0].Length : 0);
        for (int row = 0; row < rows.Length; row++)
        {
            Require(rows[row].Length == grid.GetLength(1));
            for (int column = 0; column < rows[row].Length; column++) grid.SetValue(rows[row].GetValue(column), row, column);
        }
        return grid;
    }

    object Scalar(Type type)
    {
        if (type == typeof(decimal)) return decimal.Parse(Word(), NumberStyles.Float, CultureInfo.InvariantCulture);
        return Convert.ChangeType(Word(), type, CultureInfo.InvariantCulture);
    }

    string Word()
    {
        int start = at;
        while (line[at] != ',' && line[at] != ']') at++;
        return line.Substring(start, at - start);
    }

    string Text()
    {
        Require(line[at++] == '"');
        var text = new StringBuilder();
        for (char next; (next = line[at++]) != '"'; text.Append(next))
        {
            if (next != '\\' || (next = line[at++]) != 'u') continue;
            next = (char)Convert.ToInt32(line.Substring(at, 4), 16);
            at += 4;
        }
        return text.ToString();
    }
}
