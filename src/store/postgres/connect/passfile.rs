//! libpq's password file, whose lines are `host:port:database:user:password`.

use std::path::PathBuf;

use super::connection_string::Options;
use super::settings::Host;

pub struct Passfile {
    path: PathBuf,
    database: String,
    user: String,
}

impl Passfile {
    /// The file that the options name, which must be readable, or else `~/.pgpass` if it is.
    pub fn find(
        options: &Options,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Option<Self>, String> {
        let named = options.get("passfile").map(PathBuf::from);
        let in_home = || Some(PathBuf::from(variable("HOME")?).join(".pgpass"));
        let Some(path) = named.clone().or_else(in_home) else {
            return Ok(None);
        };
        let user = options.get("user").cloned().or_else(|| variable("USER"));
        let user = user.unwrap_or_default();
        let passfile = Self {
            path,
            database: options.get("dbname").unwrap_or(&user).clone(),
            user,
        };
        if let Err(error) = passfile.read() {
            return named.map_or(Ok(None), |_| Err(error));
        }
        #[cfg(unix)]
        passfile.warn_if_public();
        Ok(Some(passfile))
    }

    /// libpq ignores such a file, but containers mount their secrets in that way.
    #[cfg(unix)]
    fn warn_if_public(&self) {
        use std::os::unix::fs::MetadataExt;
        if (self.path.metadata()).is_ok_and(|file| file.mode() & 0o004 != 0) {
            log::warn!(
                "every user can read the passwords in {}",
                self.path.display()
            );
        }
    }

    fn read(&self) -> Result<String, String> {
        let bytes = std::fs::read(&self.path)
            .map_err(|error| format!("cannot read passfile {}: {error}", self.path.display()))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn password_for(&self, host: &Host) -> Result<Option<String>, String> {
        let (lines, port) = (self.read()?, host.port.to_string());
        let find = |name| first_match(&lines, [name, &port, &self.database, &self.user]);
        Ok(find(&host.name).or_else(|| find("localhost").filter(|_| host.is_socket())))
    }
}

fn first_match(lines: &str, wanted: [&str; 4]) -> Option<String> {
    let entries = lines.lines().filter(|line| !line.starts_with('#'));
    entries.map(fields).find_map(|fields| {
        let matches = |(field, wanted): (&String, &str)| field == "*" || field == wanted;
        let is_match = fields.iter().zip(wanted).all(matches);
        fields.into_iter().nth(4).filter(|_| is_match)
    })
}

fn fields(line: &str) -> Vec<String> {
    let (mut fields, mut field, mut chars) = (Vec::new(), String::new(), line.chars());
    while let Some(c) = chars.next() {
        match c {
            ':' => fields.push(std::mem::take(&mut field)),
            '\\' => field.push(chars.next().unwrap_or(c)),
            _ => field.push(c),
        }
    }
    fields.push(field);
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_line_that_matches_gives_the_password() {
        let lines = "#a:1:d:u:comment\na:1:d\na:2:*:u:port\r\n\\:\\:1:*:*:*:a\\:b\\\\\n*:*:d:u:any";
        let password = |host, port, user| first_match(lines, [host, port, "d", user]);
        assert_eq!(password("a", "2", "u").unwrap(), "port");
        assert_eq!(password("::1", "1", "v").unwrap(), r"a:b\");
        assert_eq!(password("#a", "1", "u").unwrap(), "any");
        assert_eq!(password("a", "1", "v"), None);
    }
}
