//! Values that are made once, for whichever connection asks first.

use std::borrow::Borrow;
use std::convert::Infallible;
use std::sync::Arc;

use parking_lot::Mutex;

/// Past `MAX` keys the oldest is forgotten.
pub struct Memo<Key, Value, const MAX: usize>(Mutex<Vec<(Key, Arc<Value>)>>);

impl<Key, Value, const MAX: usize> Default for Memo<Key, Value, MAX> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key, Value, const MAX: usize> Memo<Key, Value, MAX> {
    pub fn get<Wanted>(&self, key: &Wanted, make: impl FnOnce() -> Value) -> Arc<Value>
    where
        Wanted: PartialEq + ToOwned<Owned = Key> + ?Sized,
        Key: Borrow<Wanted>,
    {
        let Ok(value) = self.try_get::<_, Infallible>(key, || Ok(make()));
        value
    }

    /// Other connections wait while `make` runs, which takes no longer than making their own.
    pub fn try_get<Wanted, Error>(
        &self,
        key: &Wanted,
        make: impl FnOnce() -> Result<Value, Error>,
    ) -> Result<Arc<Value>, Error>
    where
        Wanted: PartialEq + ToOwned<Owned = Key> + ?Sized,
        Key: Borrow<Wanted>,
    {
        let mut values = self.0.lock();
        if let Some((_, value)) = values.iter().find(|(known, _)| known.borrow() == key) {
            return Ok(value.clone());
        }
        let value = Arc::new(make()?);
        if values.len() == MAX {
            values.remove(0);
        }
        values.push((key.to_owned(), value.clone()));
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use super::Memo;

    #[test]
    fn a_value_is_made_again_only_after_too_many_others() {
        let (memo, mut made) = (Memo::<u8, (), 2>::default(), Vec::new());
        for key in [1, 2, 1, 2, 3, 2, 1] {
            memo.get(&key, || made.push(key));
        }
        assert_eq!(made, [1, 2, 3, 1]);
    }
}
