//! Splits libpq's two kinds of connection string, the URL and `key=value` pairs, into options.
//!
//! A password with a stray space or `@` spills into its neighbours, so no error quotes a value.

use std::collections::BTreeMap;

use super::options;

pub type Options = BTreeMap<&'static str, String>;

/// Whether this is meant for PostgreSQL, and not as the name of a file. It may be malformed.
pub fn is_connection_string(text: &str) -> bool {
    match scheme_and_rest(text.trim()) {
        Some((scheme, _)) => is_postgres(scheme),
        None => text.match_indices('=').any(|(at, _)| {
            let mut words = text[..at]
                .trim_end()
                .rsplit([' ', '\t', '\n', ';', '?', '&']);
            let key = words.next().unwrap_or_default().to_ascii_lowercase();
            options::named(&key).is_some() || key == "pwd"
        }),
    }
}

fn scheme_and_rest(text: &str) -> Option<(&str, &str)> {
    text.split_once("://")
        .filter(|(scheme, _)| !scheme.contains('='))
}

fn is_postgres(scheme: &str) -> bool {
    matches!(&*scheme.to_ascii_lowercase(), "postgres" | "postgresql")
}

pub fn parse(text: &str) -> Result<Options, String> {
    let options = match scheme_and_rest(text.trim()) {
        Some((_, rest)) => parse_url(rest)?,
        None => known_options(keyword_pairs(text.trim())?)?,
    };
    // Messages name the user, the host and the database.
    for (key, value) in options.iter().filter(|(key, _)| !key.contains("password")) {
        let value = value.to_ascii_lowercase();
        let marks = ["password=", "pwd=", "://"];
        if marks.iter().any(|mark| value.contains(mark)) {
            return Err(format!(
                "the value of {key} runs on into a password or a URL: look for an empty value \
                 or a wrong separator"
            ));
        }
    }
    Ok(options)
}

fn known_options(pairs: Vec<(String, String)>) -> Result<Options, String> {
    let (mut options, mut follows_password) = (Options::new(), false);
    for (key, value) in pairs {
        let is_a_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let name = match options::named(&key) {
            Some(option) => option.name,
            None if follows_password || !key.chars().all(is_a_word) => {
                return Err(
                    "an option is unknown, or a password's special characters are not \
                            quoted or escaped"
                        .to_owned(),
                );
            }
            None => return Err(format!("the option {key} is unknown")),
        };
        follows_password = name.contains("password");
        match options.get_mut(name) {
            Some(list) if matches!(name, "host" | "hostaddr" | "port") => {
                *list = format!("{list},{value}");
            }
            _ => drop(options.insert(name, value)),
        }
    }
    Ok(options)
}

fn keyword_pairs(mut rest: &str) -> Result<Vec<(String, String)>, String> {
    let mut pairs = Vec::new();
    while !rest.is_empty() {
        let (key, after) = rest
            .split_once('=')
            .ok_or("a word has no `=`: put a value that has spaces in single quotes")?;
        let (value, after) = keyword_value(after.trim_start())?;
        pairs.push((key.trim_end().to_owned(), value));
        rest = after.trim_start();
    }
    Ok(pairs)
}

/// Returns the value, and the text after it.
fn keyword_value(text: &str) -> Result<(String, &str), String> {
    let inside_quotes = text.strip_prefix('\'');
    let (mut chars, mut value) = (inside_quotes.unwrap_or(text).chars(), String::new());
    loop {
        match (chars.next(), inside_quotes.is_some()) {
            (Some('\\'), _) => value.extend(chars.next()),
            (None, true) => return Err("a quote is not closed".to_owned()),
            (Some('\''), true) | (None, false) => break,
            (Some(c), false) if c.is_whitespace() => break,
            (Some(c), _) => value.push(c),
        }
    }
    Ok((value, chars.as_str()))
}

fn parse_url(text: &str) -> Result<Options, String> {
    let (credentials, rest) = split_credentials(text);
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (hosts, database) = rest.split_once('/').unwrap_or((rest, ""));
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    let stray_at = || "an @ is out of place: in a password or a name, write it as %40".to_owned();
    if database.contains('@') {
        return Err(stray_at());
    }
    let mut options = query_pairs(query)
        .and_then(known_options)
        .map_err(|error| match query.contains('@') {
            true => format!("an option is unknown, or {}", stray_at()),
            false => error,
        })?;
    let (hosts, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(host_and_port).unzip();
    for (name, value) in [
        ("user", user),
        ("password", password),
        ("host", &hosts.join(",")),
        ("port", &ports.join(",")),
        ("dbname", database),
    ] {
        options.entry(name).or_insert(decoded(value)?);
    }
    Ok(options)
}

/// People leave `/`, `?` and `@` unescaped in a password, and `@` in an option's value.
fn split_credentials(text: &str) -> (&str, &str) {
    let Some(first) = text.find('@') else {
        return ("", text);
    };
    let starts_the_query = |after: &str| {
        let key = after.split_once('=').map(|(key, _)| key);
        key.and_then(options::named).is_some()
    };
    if text[..first].split('?').skip(1).any(starts_the_query) {
        return ("", text);
    }
    let hosts_end = text[first..].find(['/', '?']).map(|at| first + at);
    let last = text[..hosts_end.unwrap_or(text.len())].rfind('@');
    let at = last.unwrap_or(first);
    (&text[..at], &text[at + 1..])
}

fn host_and_port(text: &str) -> (&str, &str) {
    match text.strip_prefix('[').and_then(|text| text.split_once(']')) {
        Some((ipv6, port)) => (ipv6, port.strip_prefix(':').unwrap_or(port)),
        None => text.split_once(':').unwrap_or((text, "")),
    }
}

fn query_pairs(query: &str) -> Result<Vec<(String, String)>, String> {
    let pair = |text: &str| match text.split_once('=') {
        Some(("ssl", "true")) => Ok(("sslmode".to_owned(), "require".to_owned())),
        Some((key, value)) => Ok((decoded(key)?, decoded(value)?)),
        None => Err("an option after the `?` has no `=`".to_owned()),
    };
    let pairs = query.split('&').filter(|text| !text.is_empty());
    pairs.map(pair).collect()
}

fn decoded(text: &str) -> Result<String, String> {
    let decoded = percent_encoding::percent_decode_str(text).decode_utf8();
    decoded
        .map(String::from)
        .map_err(|_| "an escape is not UTF-8: write a percent sign as %25".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> String {
        let options = parse(text).unwrap().into_iter();
        let given = options.filter(|(_, value)| !value.is_empty());
        let pairs: Vec<_> = given.map(|(key, value)| format!("{key}={value}")).collect();
        pairs.join("|")
    }

    #[test]
    fn both_forms_are_read_as_people_write_them() {
        for (text, options) in [
            ("postgres://", ""),
            (
                " POSTGRESQL://a%20b:p%40@h:1/d\n",
                "dbname=d|host=h|password=p@|port=1|user=a b",
            ),
            ("postgres://u:a/b?c:d@h", "host=h|password=a/b?c:d|user=u"),
            ("postgres://u@x:p@ss@h", "host=h|password=p@ss|user=u@x"),
            ("postgres://h?user=u@x", "host=h|user=u@x"),
            ("postgres://[::1]:2,b,c:3", "host=::1,b,c|port=2,,3"),
            ("postgres://%2Frun?ssl=true&", "host=/run|sslmode=require"),
            ("postgres://a?host=b&host=c", "host=b,c"),
            (
                r"host = h password='a \'b\' ://' user=c\ d dbname=''",
                "host=h|password=a 'b' ://|user=c d",
            ),
        ] {
            assert!(is_connection_string(text), "{text}");
            assert_eq!(parsed(text), options, "{text}");
        }
    }

    #[test]
    fn a_malformed_string_is_refused_and_no_part_of_its_password_is_shown() {
        for (text, cause) in [
            ("hots=h password=hunter2", "hots is unknown"),
            ("host=h password=my hunter2", "single quotes"),
            ("password=my hunter2=x", "not quoted"),
            ("password=my hunter2 host=h", "not quoted"),
            ("password='hunter2", "not closed"),
            ("user= password=hunter2", "value of user"),
            ("host=h;Password=hunter2", "value of host"),
            ("Server=h;Uid=u;Pwd=hunter2", "Server is unknown"),
            ("dbname=postgres://u:hunter2@h", "value of dbname"),
            ("postgres://u:a@hunter2/b@h/d", "%40"),
            ("postgres://u:a@b?hunter2=c@h/d", "%40"),
            ("postgres://h?password=a&hunter2", "no `=`"),
            ("postgres://h?password=a&hunter2=b", "escaped"),
            ("postgres://h/d&password=hunter2", "value of dbname"),
            ("postgres://u:hunter2%ff@h", "%25"),
        ] {
            assert!(is_connection_string(text), "{text}");
            let error = parse(text).unwrap_err();
            assert!(error.contains(cause), "{text}: {error}");
            assert!(!error.contains("hunter2"), "{text}: {error}");
        }
    }

    #[test]
    fn a_path_is_not_a_connection_string() {
        for path in ["parlor.db", "/srv/user=7/a.db", "my games=2.db", "./host=a"] {
            assert!(!is_connection_string(path), "{path}");
        }
    }
}
