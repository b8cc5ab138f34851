impl FromJson for Option<Box<super::ListNode>> {
    fn from_json(json: Json) -> Self {
        let values = json.items().into_iter().rev();
        values.fold(None, |next, value| {
            Some(Box::new(super::ListNode { val: FromJson::from_json(value), next }))
        })
    }
}

impl ToJson for super::ListNode {
    fn write(&self, out: &mut String) {
        write_items(std::iter::successors(Some(self), |node| node.next.as_deref()).map(|node| node.val), out);
    }
}
